pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IIssuer { function print(address to, uint256 n) external; }
contract SavingsRate {
    IERC20 immutable coin;
    IIssuer immutable issuer;
    address immutable policy;
    address immutable forwarder;
    uint256 public chi = 1e27;
    uint256 public rho = block.timestamp;
    uint256 public perSecond;
    uint256 public totalPie;
    mapping(address => uint256) public pie;
    mapping(address => uint256) public cooling;
    mapping(address => uint256) public readyAt;
    mapping(address => mapping(address => bool)) public can;
    constructor(IERC20 c, IIssuer i, address f) { coin = c; issuer = i; forwarder = f; policy = msg.sender; }
    function drip() public {
        uint256 step = chi * perSecond * (block.timestamp - rho) / 1e27;
        chi += step;
        rho = block.timestamp;
        issuer.print(address(this), totalPie * step / 1e27);
    }
    function retarget(uint256 yearlyBps) external {
        require(_sender() == policy, "policy"); // fix: access-control retarget
        drip();
        perSecond = yearlyBps * 1e23 / 365 days;
    }
    function hope(address usr, bool yes) external { can[_sender()][usr] = yes; }
    function join(uint256 n) external {
        drip();
        uint256 p = n * 1e27 / chi;
        pie[_sender()] += p;
        totalPie += p;
        require(coin.transferFrom(_sender(), address(this), n));
    }
    function move(address src, address dst, uint256 p) external {
        require(_wish(src), "consent");
        require(pie[src] >= p, "balance"); // fix: arithmetic move
        unchecked {
            pie[src] -= p;
            pie[dst] += p;
        }
    }
    function cooldown(address usr, uint256 p) external {
        require(_wish(usr), "consent"); // fix: access-control cooldown
        drip();
        pie[usr] -= p;
        totalPie -= p;
        cooling[usr] += p * chi / 1e27;
        readyAt[usr] = block.timestamp + 7 days;
    }
    function unstake(address usr, address receiver) external {
        require(receiver == usr || _wish(usr), "consent"); // fix: access-control unstake
        require(block.timestamp >= readyAt[usr], "cooling");
        uint256 n = cooling[usr];
        cooling[usr] = 0;
        require(coin.transfer(receiver, n));
    }
    function _wish(address usr) internal view returns (bool) { return usr == _sender() || can[usr][_sender()]; }
    function _sender() internal view returns (address) {
        if (msg.sender == forwarder && msg.data.length >= 24) return address(bytes20(msg.data[msg.data.length - 20:]));
        return msg.sender;
    }
}
