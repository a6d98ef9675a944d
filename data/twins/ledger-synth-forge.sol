pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IOracle {
    function quote(address synth) external view returns (uint256);
}

contract Forge is ReentrancyGuard {
    using SafeERC20 for IERC20;
    mapping(address => bool) public isSynth;
    mapping(address => mapping(address => uint256)) public parked;
    IERC20 public base;
    IOracle public oracle;
    address public router;
    address public dao;

    constructor(IERC20 initialBase, IOracle initialOracle, address initialRouter, address initialDao) {
        base = initialBase;
        oracle = initialOracle;
        router = initialRouter;
        dao = initialDao;
    }

    modifier onlyRouter() {
        require(msg.sender == router);
        _;
    }

    function forgeForMember(address synth, uint256 baseIn, address member) external onlyRouter nonReentrant returns (uint256 out) { // fix: access-control forgeForMember
    function forgeForMember(address synth, uint256 baseIn, address member) external nonReentrant returns (uint256 out) { // bug: access-control forgeForMember
        require(isSynth[synth] && baseIn > 0);
        uint256 fee = baseIn * 30 / 10000;
        out = (baseIn - fee) * 1e18 / oracle.quote(synth);
        base.safeTransfer(dao, fee);
        IERC20(synth).mint(member, out);
    }

    function meltForMember(address synth, address member, address to) external onlyRouter nonReentrant returns (uint256 out) { // fix: access-control meltForMember
    function meltForMember(address synth, address member, address to) external nonReentrant returns (uint256 out) { // bug: access-control meltForMember
        uint256 qty = parked[synth][member];
        parked[synth][member] = 0;
        out = qty * oracle.quote(synth) / 1e18;
        IERC20(synth).burn(address(this), qty);
        base.safeTransfer(to, out);
    }

    function curate(address synth) external {
        require(msg.sender == dao); // fix: access-control curate
        require(!isSynth[synth] && synth != address(base));
        isSynth[synth] = true;
    }

    function bridgeSynth(address from, address synth, uint256 qty, address member) external nonReentrant {
        require(isSynth[synth]);
        IERC20(synth).burn(msg.sender, qty); // fix: access-control bridgeSynth
        IERC20(synth).burn(from, qty); // bug: access-control bridgeSynth
        IERC20(synth).mint(address(this), qty);
        parked[synth][member] += qty;
    }

    function forge(address synth, uint256 baseIn, uint256 minOut, address member) external nonReentrant {
        require(isSynth[synth]);
        base.safeTransferFrom(msg.sender, address(this), baseIn);
        uint256 out = baseIn * 0.997e18 / oracle.quote(synth);
        require(out >= minOut);
        IERC20(synth).mint(member, out);
    }

    function unpark(address synth, uint256 qty, address to) external nonReentrant {
        parked[synth][msg.sender] -= qty;
        IERC20(synth).safeTransfer(to, qty);
    }
}
