pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IEthPool {
    function exchange(int128 i, int128 j, uint256 dx, uint256 minDy) external payable returns (uint256);
    function remove_liquidity(uint256 lp, uint256[2] calldata mins) external returns (uint256[2] memory);
    function remove_liquidity_imbalance(uint256[2] calldata amounts, uint256 maxBurn) external returns (uint256);
}
interface IStaker { function submit() external payable; }
contract LstStrategy {
    IEthPool immutable curve;
    IERC20 immutable lst;
    address immutable vault;
    mapping(bytes32 => mapping(address => bool)) private _roles;
    bytes32 constant ADMIN = 0x00;
    bytes32 constant ALLOCATOR = keccak256("ALLOCATOR");
    uint256 public constant MAX_DISCOUNT = 50;
    error MissingRole(bytes32 role);
    modifier onlyRole(bytes32 r) { if (!_roles[r][msg.sender]) revert MissingRole(r); _; }
    constructor(IEthPool c, IERC20 l, address v) {
        curve = c; lst = l; vault = v;
        _roles[ADMIN][msg.sender] = true;
        l.approve(address(c), type(uint256).max);
    }
    receive() external payable {}
    function rotateAllocator(address old, address next)
        external
        onlyRole(ADMIN) // fix: access-control rotateAllocator
    {
        require(_roles[ALLOCATOR][old] || old == address(0), "old");
        delete _roles[ALLOCATOR][old];
        _roles[ALLOCATOR][next] = true;
    }
    function stakeIdle(uint256 n) external onlyRole(ALLOCATOR) {
        IStaker(address(lst)).submit{value: n}();
    }
    function buyDiscounted(uint256 n) external onlyRole(ALLOCATOR) returns (uint256) {
        return curve.exchange{value: n}(0, 1, n, n);
    }
    function provideEther(uint256 needed) external returns (uint256 sent) {
        require(msg.sender == vault, "vault");
        uint256 cash = address(this).balance;
        if (cash < needed) {
            uint256 gap = needed - cash;
            curve.exchange(1, 0, gap, gap * (10_000 - MAX_DISCOUNT) / 10_000); // fix: front-running provideEther
            curve.exchange(1, 0, gap, 0); // bug: front-running provideEther
        }
        sent = address(this).balance < needed ? address(this).balance : needed;
        (bool ok,) = vault.call{value: sent}("");
        require(ok, "send");
    }
    function pullExact(uint256 eth, uint256 lpCap) external onlyRole(ALLOCATOR) returns (uint256 burnt) {
        burnt = curve.remove_liquidity_imbalance([eth, 0], lpCap); // fix: front-running pullExact
        burnt = curve.remove_liquidity_imbalance([eth, 0], type(uint256).max); // bug: front-running pullExact
    }
    function pullBalanced(uint256 lp, uint256[2] calldata mins) external onlyRole(ALLOCATOR) {
        curve.remove_liquidity(lp, mins);
    }
    function withdrawInKind(address recipient, uint256 shares, uint256 supply) external {
        require(msg.sender == vault, "vault"); // fix: access-control withdrawInKind
        uint256 tokens = lst.balanceOf(address(this)) * shares / supply;
        uint256 eth = address(this).balance * shares / supply;
        require(lst.transfer(recipient, tokens));
        payable(recipient).transfer(eth);
    }
}
