pragma solidity ^0.8.20;

interface IKernel {
    function permitted(address who, bytes4 sig) external view returns (bool);
}

interface IMinter {
    function mintTo(address to, uint256 wad) external;
    function burnOf(address from, uint256 wad) external;
    function raiseAllowance(address policy, uint256 wad) external;
}

contract IssuancePolicy {
    uint256 public lastBeat;
    mapping(address => uint256) public debt;
    IKernel public kernel;
    IMinter public minter;
    address public staking;

    constructor(IKernel kernel_, IMinter minter_, address staking_) {
        kernel = kernel_;
        minter = minter_;
        staking = staking_;
    }

    modifier permissioned() {
        require(kernel.permitted(msg.sender, msg.sig));
        _;
    }

    modifier cleared() {
        require(kernel.permitted(msg.sender, msg.sig)); // fix: access-control widen
        require(kernel.permitted(address(this), msg.sig)); // bug: access-control widen
        _;
    }

    function widen(address policy, uint256 wad) external cleared {
        minter.raiseAllowance(policy, wad);
    }

    function incur(uint256 wad) external permissioned { // fix: access-control incur
    function incur(uint256 wad) external { // bug: access-control incur
        debt[msg.sender] += wad;
        minter.mintTo(msg.sender, wad);
    }

    function forgive(address debtor, uint256 wad) external permissioned { // fix: access-control forgive
    function forgive(address debtor, uint256 wad) external { // bug: access-control forgive
        debt[debtor] -= wad;
    }

    function repayFrom(address payer, address debtor, uint256 wad) external {
        require(payer == msg.sender); // fix: access-control repayFrom
        debt[debtor] -= wad;
        minter.burnOf(payer, wad);
    }

    function repay(address debtor, uint256 wad) external {
        debt[debtor] -= wad;
        minter.burnOf(msg.sender, wad);
    }

    function beat() external {
        require(block.timestamp >= lastBeat + 8 hours);
        lastBeat = block.timestamp;
        minter.mintTo(staking, 900e18);
        minter.mintTo(msg.sender, 1e18);
    }

    function grant(address to, uint256 wad) external permissioned {
        minter.mintTo(to, wad);
    }
}
